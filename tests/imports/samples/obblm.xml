<?xml version="1.0" encoding="UTF-8"?>
<team id="7">
  <name>Gröbi's Gitz</name><race>Goblin</race><coach>Coach 2</coach>
  <rerolls>3</rerolls><fanfactor>4</fanfactor><assistants>1</assistants><cheerleaders>2</cheerleaders>
  <apothecary>true</apothecary><treasury>70000</treasury>
  <players>
    <player number="1">
      <name>Whirl</name><position>Fanatic</position><ma>3</ma><st>7</st><ag>3</ag><av>7</av>
      <skills><skill>Ball and Chain</skill><skill>No Hands</skill><skill>Secret Weapon</skill><skill>Stunty</skill><skill>Mighty Blow</skill></skills>
      <spp>8</spp><nigglings>1</nigglings><injured>true</injured><value>90000</value>
    </player>
    <player number="4">
      <name>Snik</name><position>Goblin</position><ma>7</ma><st>2</st><ag>3</ag><av>6</av>
      <skills><skill>Dodge</skill><skill>Right Stuff</skill><skill>Stunty</skill></skills>
      <spp>17</spp><nigglings>0</nigglings><injured>false</injured><value>70000</value>
    </player>
  </players>
</team>
