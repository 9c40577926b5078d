_id: reaction00000000
name: Reaction
type: script
scope: global
img: systems/holmes/icons/conversation.svg
command: return game.holmes.reaction();
sort: 2600
ownership: { default: 2 }
