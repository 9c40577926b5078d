_id: folderGiants0000
name: Giants
type: Actor
sorting: a
