_id: lightCrossbow000
name: Light Crossbow
type: weapon
img: systems/holmes/icons/crossbow.svg
folder: folderMissile000
system:
  description: >-
    <p>Shoots quarrels at +1 to 60 feet, with no modifier to 120 and at -1 to 180. By the book it shoots every second
    round.</p> <p>Its price, ranges and speed are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: unconfirmed
  price: 750
  weightClass: ordinary
  melee: false
  ammunition: quarrel
  range: { short: 60, medium: 120, long: 180 }
  bookRate: second
