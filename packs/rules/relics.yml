_id: holmesRelics0000
name: Relics
ownership: { default: 0 }
pages:
  - _id: rodOfIcbmsPage00
    name: The Rod of ICBMs
    type: text
    sort: 100
    text:
      content: >-
        <p>Everything about the @UUID[Compendium.holmes.magic-items.Item.rodOfIcbms000000]{Rod of ICBMs} but its name is
        this system's ruling. Its figures are its Blast power's, and any gear can be given one.</p>
        <ol> <li>The wielder clicks it and names a place, or points it at a targeted token. That takes the round.
        Until it is identified, a player can only point it at a token.</li>
        <li>The referee confirms or refuses. Only confirming spends the charge.</li>
        <li>Three turns pass on the game clock.</li>
        <li>The referee reviews who is in which ring, and lets it fall. Within 1 mile all are destroyed; within 3 miles
        they take 20d6, or half on a save against dragon breath.</li> </ol>
        <p>Macro, for a strike whose cards are gone: @UUID[Compendium.holmes.macros.Macro.reviewBlast00000]{Review the
        Blast}</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>It falls where the target stood, so whoever runs may get
        away.</li> <li>The countdown goes on whoever has the rod, and whether or not its wielder lives. Destroying the
        rod stops it.</li> <li>No resistance helps, and its wounds do not regenerate.</li> <li>What becomes of buildings and belongings is for the referee
        to say.</li> </ul>
  - _id: caerlonMasks0000
    name: Masks and Skins of the Caerlon
    type: text
    sort: 200
    text:
      content: >-
        <p>The @UUID[Compendium.holmes.magic-items.Item.caerlonWolfMask0]{Wolf}, the
        @UUID[Compendium.holmes.magic-items.Item.caerlonBearMask0]{Bear} and the
        @UUID[Compendium.holmes.magic-items.Item.caerlonOwlMask00]{Owl} each give a power after a day's wearing, another
        after a moon, and a third after a year and a day. The Gear tab shows how long it has been worn.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>The powers themselves, and a year of 365 days.</li>
        <li>Taking a mask off, packing it or giving it away starts that time again.</li> <li>A mask's chance at a skill
        is used when it is better than the wearer's own.</li> </ul>
  - _id: wizardsRelics000
    name: A Wizard's Relics
    type: text
    sort: 300
    text:
      content: >-
        <p>A spell cast through the @UUID[Compendium.holmes.magic-items.Item.ringArchMageLmnt]{Ring of the Arch-Mage's
        Lament} spends nothing memorised, but its wearer is then fatigued and can cast no more.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>Only a night's rest lifts the lament. Until then scrolls
        are barred too, though a memorised spell may still be given up to counter another's.</li>
        <li>The @UUID[Compendium.holmes.magic-items.Item.baneloreStaff000]{Banelore Staff} pays for a counter-spell with
        a charge for each level of the foe's spell. With too few, it spends them all in vain.</li>
        <li>The @UUID[Compendium.holmes.magic-items.Item.robeEnlightnment]{Robe of Enlightenment} adds 10% to the chance
        to know a spell, and reads languages once a day.</li> </ul>
