_id: folderUndead0000
name: Undead
type: Actor
sorting: a
