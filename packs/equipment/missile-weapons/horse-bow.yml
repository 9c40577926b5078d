_id: horseBow00000000
name: Horse Bow
type: weapon
img: systems/holmes/icons/cloaked-figure-on-horseback.svg
folder: folderMissile000
system:
  description: >-
    <p>A rider's bow. Shoots arrows at +1 to 60 feet, with no modifier to 120 and at -1 to 180.</p> <p>Its price is
    this system's ruling, and its ranges are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); ranges from BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 1750
  weightClass: ordinary
  melee: false
  ammunition: arrow
  range: { short: 60, medium: 120, long: 180 }
