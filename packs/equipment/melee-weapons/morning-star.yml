_id: morningStar00000
name: Morning Star
type: weapon
img: systems/holmes/icons/spiked-mace.svg
folder: folderMelee00000
system:
  description: >-
    <p>A spiked club for one hand. A cleric may use it. By the book it strikes every second round.</p> <p>Its length,
    its grip and its use by clerics are this system's ruling. Its price and speed are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 300
  weightClass: heavy
  family: blunt
  bookRate: second
