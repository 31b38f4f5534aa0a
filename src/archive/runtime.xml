<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>with-java</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>hrn-${project.version}</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>src/archive/contents.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/runtime</directory>
      <outputDirectory>runtime</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
  </fileSets>
</assembly>
