#pragma once

#include <QByteArray>

namespace toon::test {

/// A triangle in centimetres with Z up, at (0, 0, 0), (100, 0, 0) and (0, 0, 200). Its node has `properties`, and the
/// clip "Turn" takes its rotation about Y from 0 to 90 degrees in a second.
inline QByteArray asciiFbx(const QByteArray& properties) {
    return R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "",2
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "UnitScaleFactor", "double", "Number", "",1
  }
}
Objects: {
  Geometry: 1, "Geometry::", "Mesh" {
    Vertices: *9 {
      a: 0,0,0,100,0,0,0,0,200
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 2, "Model::Sail", "Mesh" {
    Properties70: {
)" + properties +
           R"(
    }
  }
  AnimationStack: 3, "AnimStack::Turn", "" {
  }
  AnimationLayer: 4, "AnimLayer::Base", "" {
  }
  AnimationCurveNode: 5, "AnimCurveNode::R", "" {
  }
  AnimationCurve: 6, "AnimCurve::", "" {
    KeyTime: *2 {
      a: 0,46186158000
    }
    KeyValueFloat: *2 {
      a: 0,90
    }
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",1,2
  C: "OO",4,3
  C: "OO",5,4
  C: "OP",5,2, "Lcl Rotation"
  C: "OP",6,5, "d|Y"
}
)";
}

/// The same triangle, 50 cm to the right, with spaces before its numbers.
inline const QByteArray spacedCollada = R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
  <source id="p"><float_array id="a" count="9"> 0 0 0 100 0 0 0 0 200 </float_array>
    <technique_common><accessor source="#a" count="3" stride="3">
      <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
    </accessor></technique_common></source>
  <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
  <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p> 0 1 2 </p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n">
  <translate>
    50 0 0 </translate><instance_geometry url="#g"/>
</node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene>
</COLLADA>
)";

} // namespace toon::test
