_id: saddle0000000000
name: Saddle
type: gear
img: systems/holmes/icons/saddle.svg
folder: folderTransport0
system:
  description: <p>With bridle and stirrups, for one horse.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules
    provenance: unconfirmed
  price: 1250
