import { CLASS_ARTWORK, lookOf, type Artwork } from "../../data/actors/artwork.ts";
import { wordStems } from "../../rules/monsters/match-name.ts";
import type { NpcClass } from "../../rules/monsters/stat-block.ts";

/** The general pictures, each with the nouns that call for it. */
const LIKENESSES: readonly (Artwork & { nouns: string })[] = [
  {
    nouns: "dragon wyvern drake wyrm",
    img: "systems/holmes/icons/dragon-head.svg",
    token: "systems/holmes/icons/foes/dragon-head.svg",
  },
  {
    nouns: "giant titan ettin cyclops",
    img: "systems/holmes/icons/giant.svg",
    token: "systems/holmes/icons/foes/giant.svg",
  },
  {
    nouns: "ghost phantom spirit banshee apparition spectre wraith shade",
    img: "systems/holmes/icons/ghost.svg",
    token: "systems/holmes/icons/foes/ghost.svg",
  },
  {
    nouns: "undead lich skeleton zombie ghoul ghast wight mummy corpse",
    img: "systems/holmes/icons/dread-skull.svg",
    token: "systems/holmes/icons/foes/dread-skull.svg",
  },
  {
    nouns: "demon devil fiend imp efreet efreeti",
    img: "systems/holmes/icons/daemon-skull.svg",
    token: "systems/holmes/icons/foes/daemon-skull.svg",
  },
  {
    nouns: "golem statue automaton",
    img: "systems/holmes/icons/golem-head.svg",
    token: "systems/holmes/icons/foes/golem-head.svg",
  },
  {
    nouns: "ooze slime jelly pudding blob amoeba",
    img: "systems/holmes/icons/goo-skull.svg",
    token: "systems/holmes/icons/foes/goo-skull.svg",
  },
  {
    nouns: "wolf worg warg dog hound jackal fox",
    img: "systems/holmes/icons/wolf-head.svg",
    token: "systems/holmes/icons/foes/wolf-head.svg",
  },
  { nouns: "bear", img: "systems/holmes/icons/bear-head.svg", token: "systems/holmes/icons/foes/bear-head.svg" },
  { nouns: "boar pig hog", img: "systems/holmes/icons/boar.svg", token: "systems/holmes/icons/foes/boar.svg" },
  {
    nouns: "lion tiger panther leopard cat",
    img: "systems/holmes/icons/tiger-head.svg",
    token: "systems/holmes/icons/foes/tiger-head.svg",
  },
  {
    nouns: "ape gorilla baboon monkey yeti",
    img: "systems/holmes/icons/gorilla.svg",
    token: "systems/holmes/icons/foes/gorilla.svg",
  },
  {
    nouns: "horse pony warhorse steed",
    img: "systems/holmes/icons/chess-knight.svg",
    token: "systems/holmes/icons/foes/chess-knight.svg",
  },
  {
    nouns: "rat weasel ferret shrew",
    img: "systems/holmes/icons/seated-mouse.svg",
    token: "systems/holmes/icons/foes/seated-mouse.svg",
  },
  { nouns: "bat", img: "systems/holmes/icons/bat.svg", token: "systems/holmes/icons/foes/bat.svg" },
  {
    nouns: "bird eagle hawk raven crow roc vulture owl",
    img: "systems/holmes/icons/raven.svg",
    token: "systems/holmes/icons/foes/raven.svg",
  },
  {
    nouns: "snake serpent viper python cobra adder naga eel",
    img: "systems/holmes/icons/sand-snake.svg",
    token: "systems/holmes/icons/foes/sand-snake.svg",
  },
  {
    nouns: "lizard gecko crocodile alligator salamander dinosaur",
    img: "systems/holmes/icons/gecko.svg",
    token: "systems/holmes/icons/foes/gecko.svg",
  },
  { nouns: "frog toad", img: "systems/holmes/icons/frog.svg", token: "systems/holmes/icons/foes/frog.svg" },
  {
    nouns: "shark fish piranha",
    img: "systems/holmes/icons/shark-jaws.svg",
    token: "systems/holmes/icons/foes/shark-jaws.svg",
  },
  {
    nouns: "octopus squid kraken",
    img: "systems/holmes/icons/giant-squid.svg",
    token: "systems/holmes/icons/foes/giant-squid.svg",
  },
  { nouns: "crab crayfish lobster", img: "systems/holmes/icons/crab.svg", token: "systems/holmes/icons/foes/crab.svg" },
  { nouns: "scorpion", img: "systems/holmes/icons/scorpion.svg", token: "systems/holmes/icons/foes/scorpion.svg" },
  {
    nouns: "spider tarantula",
    img: "systems/holmes/icons/spider-alt.svg",
    token: "systems/holmes/icons/foes/spider-alt.svg",
  },
  {
    nouns: "bee wasp hornet fly beetle insect locust",
    img: "systems/holmes/icons/wasp-sting.svg",
    token: "systems/holmes/icons/foes/wasp-sting.svg",
  },
  {
    nouns: "worm leech slug grub maggot",
    img: "systems/holmes/icons/maggot.svg",
    token: "systems/holmes/icons/foes/maggot.svg",
  },
  {
    nouns: "man woman brigand pirate buccaneer cultist acolyte guard soldier knight mercenary merchant noble nomad",
    img: "systems/holmes/icons/swordman.svg",
    token: "systems/holmes/icons/foes/swordman.svg",
  },
];

/** Returns a picture for a monster that the bestiary lacks: that of its class, or else of a noun in its name. */
export function likenessOf(name: string, npc?: NpcClass): Artwork | undefined {
  if (npc) {
    const { img, foe } = CLASS_ARTWORK[lookOf(npc)];
    return { img, token: foe };
  }
  // English puts the noun last, but an index puts it before a comma, as in "Crab, Giant".
  const words = name.split(/[,(]| of /i).flatMap((part) => wordStems(part).toReversed());
  return words.flatMap((word) => LIKENESSES.filter(({ nouns }) => wordStems(nouns).includes(word)))[0];
}
