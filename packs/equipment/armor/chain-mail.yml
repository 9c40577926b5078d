_id: chainMail0000000
name: Chain Mail
type: armor
img: systems/holmes/icons/chain-mail.svg
folder: folderArmor00000
system:
  description: <p>Armor class 5 while worn.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 1500
  kind: chain
