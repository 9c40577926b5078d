_id: folderFabulous00
name: Fabulous Beasts
type: Actor
sorting: a
