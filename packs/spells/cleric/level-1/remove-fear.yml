_id: removeFear000000
name: Remove Fear
type: spell
img: systems/holmes/icons/lion.svg
folder: folderCleric1000
system:
  description: >-
    <p>A touch stops one creature fleeing. Against magical fear, the referee first calls for a new save, with the
    caster's level as a bonus.</p> <p>That it ends common flight with no roll is this system's ruling.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: ruling
  list: cleric
  level: 1
  mostTargets: 1
  range: 0
  duration: Instant
  powers:
    - { type: cure, status: fleeing }
