_id: battleAxe0000000
name: Battle Axe
type: weapon
img: systems/holmes/icons/battle-axe.svg
folder: folderMelee00000
system:
  description: >-
    <p>Swung in one hand. With the hand-and-a-half axe rule, mark it two-handed to hit harder and act last. By the
    book it strikes every second round.</p> <p>Its length is this system's ruling, and its price and speed are
    unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 350
  weightClass: heavy
  family: battle-axe
  bookRate: second
