<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="greenwood" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="../art/greenwood.png" width="256" height="112"/>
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
 <tile id="15">
  <properties>
   <property name="material" value="danger"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="material" value="exit"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="material" value="coin"/>
  </properties>
  <animation>
   <frame tileid="43" duration="240"/>
   <frame tileid="44" duration="80"/>
   <frame tileid="45" duration="80"/>
   <frame tileid="46" duration="80"/>
  </animation>
 </tile>
 <tile id="59">
  <properties>
   <property name="material" value="danger"/>
  </properties>
  <animation>
   <frame tileid="59" duration="160"/>
   <frame tileid="60" duration="160"/>
   <frame tileid="61" duration="160"/>
   <frame tileid="62" duration="160"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="100"/>
   <frame tileid="74" duration="100"/>
   <frame tileid="75" duration="100"/>
   <frame tileid="76" duration="100"/>
  </animation>
 </tile>
</tileset>
