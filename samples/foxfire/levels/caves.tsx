<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="caves" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="../art/caves.png" width="256" height="128"/>
 <tile id="0">
  <properties>
   <property name="symbol" value="sky"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="material" value="solid"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="material" value="solid"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="material" value="solid"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="material" value="solid"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="material" value="solid"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="material" value="solid"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="material" value="solid"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="material" value="solid"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="material" value="solid"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="material" value="platform"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="material" value="ladder"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="material" value="danger"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="material" value="coin"/>
  </properties>
  <animation>
   <frame tileid="24" duration="240"/>
   <frame tileid="25" duration="80"/>
   <frame tileid="26" duration="80"/>
   <frame tileid="27" duration="80"/>
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="material" value="exit"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="material" value="danger"/>
  </properties>
  <animation>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="160"/>
   <frame tileid="42" duration="160"/>
   <frame tileid="43" duration="160"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="100"/>
   <frame tileid="45" duration="100"/>
   <frame tileid="46" duration="100"/>
   <frame tileid="47" duration="100"/>
  </animation>
 </tile>
</tileset>
