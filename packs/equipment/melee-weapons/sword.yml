_id: sword00000000000
name: Sword
type: weapon
img: systems/holmes/icons/broadsword.svg
folder: folderMelee00000
system:
  description: >-
    <p>A one-handed blade, which leaves an arm free for a shield.</p> <p>Its length is this system's ruling, and its
    price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 500
  weightClass: heavy
  family: sword
