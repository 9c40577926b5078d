_id: javelin000000000
name: Javelin
type: weapon
img: systems/holmes/icons/spear-hook.svg
folder: folderMissile000
system:
  description: >-
    <p>A light spear, thrown at +1 to 20 feet, with no modifier to 40 and at -1 to 80.</p> <p>Its price, its length
    and its use in melee are this system's ruling, and its ranges are unconfirmed.</p>
  source:
    citation: DONJON LANDS, "Pandemonium Society House Rules"; ranges from BLUEHOLME
    provenance: ruling
  price: 50
  weightClass: ordinary
  range: { short: 20, medium: 40, long: 80 }
