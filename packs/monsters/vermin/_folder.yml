_id: folderVermin0000
name: Vermin
type: Actor
sorting: a
