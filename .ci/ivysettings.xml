<?xml version="1.0" encoding="UTF-8"?>
<!-- Only what `mvn install` wrote, so that the check of the packages option needs no network. -->
<ivysettings>
  <settings defaultResolver="installed"/>
  <resolvers>
    <ibiblio name="installed" m2compatible="true" root="file://${user.home}/.m2/repository"/>
  </resolvers>
</ivysettings>
