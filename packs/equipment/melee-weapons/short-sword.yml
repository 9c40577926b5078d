_id: shortSword000000
name: Short Sword
type: weapon
img: systems/holmes/icons/gladius.svg
folder: folderMelee00000
system:
  description: >-
    <p>A stabbing blade, lighter and cheaper than a sword.</p> <p>Its length is this system's ruling.</p>
  source:
    citation: DONJON LANDS, "Pandemonium Society House Rules"
    provenance: ruling
  price: 350
  weightClass: ordinary
  family: sword
  length: short
