<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="land" tilewidth="16" tileheight="20" spacing="2" margin="1" tilecount="3" columns="3">
 <image source="tiles.png" width="54" height="22"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="water"><properties><property name="blocked" type="bool" value="true"/></properties></tile>
 <tile id="2" type="tower"><properties><property name="cost" type="float" value="2.5"/><property name="opaque" type="bool" value="true"/></properties></tile>
</tileset>
