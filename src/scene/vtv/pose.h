// scene/vtv/pose.h: where a VTV's model is, from its pose alone.
#pragma once

#include "scene/pose.h"
#include "view/vtv/pose.h"

Transform pose_vtv(const VtvPose *attitude);
