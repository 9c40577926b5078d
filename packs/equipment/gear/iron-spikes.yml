_id: ironSpikes000000
name: Iron Spikes
type: gear
img: systems/holmes/icons/nails.svg
folder: folderGear000000
system:
  description: <p>A dozen, to wedge a door or anchor a rope.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 50
  quantity: 12
  bundle: 12
