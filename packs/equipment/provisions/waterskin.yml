_id: waterskin0000000
name: Waterskin
type: gear
img: systems/holmes/icons/waterskin.svg
folder: folderProvisions
system:
  description: <p>Holds water or wine.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 50
