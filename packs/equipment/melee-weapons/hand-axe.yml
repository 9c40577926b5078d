_id: handAxe000000000
name: Hand Axe
type: weapon
img: systems/holmes/icons/battered-axe.svg
folder: folderMelee00000
system:
  description: >-
    <p>Swung in one hand, and thrown when the target is out of reach.</p> <p>Its length is this system's ruling, and
    its price and ranges are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 150
  weightClass: ordinary
  length: short
  range: { short: 10, medium: 20, long: 30 }
