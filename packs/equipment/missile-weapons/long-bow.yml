_id: longBow000000000
name: Long Bow
type: weapon
img: systems/holmes/icons/bowman.svg
folder: folderMissile000
system:
  description: >-
    <p>Shoots arrows at +1 to 70 feet, with no modifier to 140 and at -1 to 210.</p> <p>Its price and ranges are
    unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: unconfirmed
  price: 2000
  weightClass: ordinary
  melee: false
  ammunition: arrow
  range: { short: 70, medium: 140, long: 210 }
