_id: heavyCrossbow000
name: Heavy Crossbow
type: weapon
img: systems/holmes/icons/ballista.svg
folder: folderMissile000
system:
  description: >-
    <p>Shoots quarrels at +1 to 80 feet, with no modifier to 160 and at -1 to 240. By the book it shoots every fourth
    round.</p> <p>Its price, ranges and speed are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: unconfirmed
  price: 1250
  weightClass: heavy
  melee: false
  ammunition: quarrel
  range: { short: 80, medium: 160, long: 240 }
  bookRate: fourth
