_id: woodenCross00000
name: Wooden Cross
type: gear
img: systems/holmes/icons/crucifix.svg
folder: folderGear000000
system:
  description: <p>A plain holy symbol.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 100
