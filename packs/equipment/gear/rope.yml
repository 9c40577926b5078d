_id: rope000000000000
name: Rope
type: gear
img: systems/holmes/icons/rope-coil.svg
folder: folderGear000000
system:
  description: "<p>Fifty feet: enough to go down a pit or tie up an ogre.</p> <p>Its price is unconfirmed.</p>"
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 50
