_id: longSpear0000000
name: Long Spear
type: weapon
img: systems/holmes/icons/spear-feather.svg
folder: folderMelee00000
system:
  description: >-
    <p>Thrust with one hand, and too long to throw.</p> <p>Its length and grip are this system's ruling.</p>
  source:
    citation: DONJON LANDS, "Pandemonium Society House Rules"
    provenance: ruling
  price: 150
  weightClass: ordinary
  length: long
