_id: folderHumanoids0
name: Humanoids
type: Actor
sorting: a
