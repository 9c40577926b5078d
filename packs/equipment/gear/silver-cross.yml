_id: silverCross00000
name: Silver Cross
type: gear
img: systems/holmes/icons/gothic-cross.svg
folder: folderGear000000
system:
  description: <p>A fine holy symbol.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 1250
