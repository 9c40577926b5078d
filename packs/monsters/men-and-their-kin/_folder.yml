_id: folderMen0000000
name: Men and Their Kin
type: Actor
sorting: a
