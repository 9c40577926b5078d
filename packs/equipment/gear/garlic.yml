_id: garlic0000000000
name: Garlic
type: gear
img: systems/holmes/icons/garlic.svg
folder: folderGear000000
system:
  description: <p>Carried against vampires. The referee says how they take it.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 250
