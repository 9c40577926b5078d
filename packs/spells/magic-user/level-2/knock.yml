_id: knock00000000000
name: Knock
type: spell
img: systems/holmes/icons/padlock-open.svg
folder: folderMagic20000
system:
  description: >-
    <p>Opens a door that is locked, barred, secret or held by magic. The referee opens it.</p> <p>Its figures are
    unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); figures from BLUEHOLME
    provenance: unconfirmed
  list: magic-user
  level: 2
  range: 60
  duration: Instant
