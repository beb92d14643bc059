; Actors that follow the paths of their objects. See docs/runtime/traj.md.

.global cp_actor_follow, cp_actor_unfollow, cp_actor_follow_paths, cp_actor_leftward
