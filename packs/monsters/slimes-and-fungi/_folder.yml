_id: folderSlimes0000
name: Slimes and Fungi
type: Actor
sorting: a
