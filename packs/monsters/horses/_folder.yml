_id: folderHorses0000
name: Horses
type: Actor
sorting: a
