_id: shield0000000000
name: Shield
type: armor
img: systems/holmes/icons/round-shield.svg
folder: folderArmor00000
system:
  description: >-
    <p>Betters armor class by 1 while held, and lets its bearer join a shield wall push.</p> <p>Its price is
    unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 500
  kind: shield
