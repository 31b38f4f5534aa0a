<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>plain</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>hrn-${project.version}</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>src/archive/contents.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
