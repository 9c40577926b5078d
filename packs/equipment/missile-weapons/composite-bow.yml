_id: compositeBow0000
name: Composite Bow
type: weapon
img: systems/holmes/icons/high-shot.svg
folder: folderMissile000
system:
  description: >-
    <p>Horn, wood and sinew. Shoots arrows at +1 to 80 feet, with no modifier to 160 and at -1 to 240.</p> <p>Its
    price and ranges are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: unconfirmed
  price: 2500
  weightClass: ordinary
  melee: false
  ammunition: arrow
  range: { short: 80, medium: 160, long: 240 }
