_id: wine000000000000
name: Wine
type: gear
img: systems/holmes/icons/wine-bottle.svg
folder: folderProvisions
system:
  description: <p>A quart, to drink or to make a friend with.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 50
