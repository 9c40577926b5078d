_id: mace000000000000
name: Mace
type: weapon
img: systems/holmes/icons/flanged-mace.svg
folder: folderMelee00000
system:
  description: >-
    <p>It has no edge, so a cleric may use it.</p> <p>Its length is this system's ruling, and its price is
    unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 250
  weightClass: ordinary
  family: blunt
