_id: folderDragons000
name: Dragons
type: Actor
sorting: a
