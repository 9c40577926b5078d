_id: flail00000000000
name: Flail
type: weapon
img: systems/holmes/icons/flail.svg
folder: folderMelee00000
system:
  description: >-
    <p>A weight on a chain, swung in one hand. A cleric may use it. By the book it strikes every second round.</p>
    <p>Its length and grip are this system's ruling, and its price and speed are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 400
  weightClass: heavy
  family: blunt
  bookRate: second
