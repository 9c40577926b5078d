_id: folderLycanthrop
name: Lycanthropes
type: Actor
sorting: a
