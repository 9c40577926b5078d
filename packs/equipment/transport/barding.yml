_id: barding000000000
name: Barding
type: gear
img: systems/holmes/icons/scale-mail.svg
folder: folderTransport0
system:
  description: <p>Armor for a horse. The referee sets the horse's armor class.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
  price: 7500
