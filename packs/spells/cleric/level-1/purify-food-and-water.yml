_id: purifyFoodAndWat
name: Purify Food and Water
type: spell
img: systems/holmes/icons/pouring-chalice.svg
folder: folderCleric1000
system:
  description: >-
    <p>Makes spoiled or poisoned food and water wholesome, enough for twelve. The referee says what is saved.</p>
    <p>Its figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); figures from BLUEHOLME
    provenance: unconfirmed
  list: cleric
  level: 1
  range: 10
  duration: Instant
