_id: holmesParty00000
name: The Party
ownership: { default: 2 }
pages:
  - _id: partySheet000000
    name: Members, Marching Order and Loot
    type: text
    sort: 100
    text:
      content: >-
        <p>Press <strong>Party</strong> in the Actors sidebar. If there is no party, the referee presses it to form one from
        the players' characters.</p>
        <p>The referee drags characters, hirelings and mules onto the sheet, or selects their tokens and runs
        @UUID[Compendium.holmes.macros.Macro.joinParty0000000]{Join the Party}. Anyone who owns a member may change the
        marching order, by dragging a row or with its arrows.</p>
        <p>What has yet to be shared out lies on the Shared loot tab. Drop an item on a member's row to give it to
        them.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>The party goes at the rate of its slowest member.
        The helpless are carried, and set no rate.</li> <li>Shared loot weighs on nobody until it is given to someone.</li> </ul>
