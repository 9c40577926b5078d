_id: shortBow00000000
name: Short Bow
type: weapon
img: systems/holmes/icons/bow-arrow.svg
folder: folderMissile000
system:
  description: >-
    <p>Shoots arrows at +1 to 50 feet, with no modifier to 100 and at -1 to 150.</p> <p>Its price and ranges are
    unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: unconfirmed
  price: 1250
  weightClass: ordinary
  melee: false
  ammunition: arrow
  range: { short: 50, medium: 100, long: 150 }
