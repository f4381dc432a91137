export const INTELLIGENCES = ['shambling', 'distracted', 'direct', 'cunning'] as const;
export type Intelligence = (typeof INTELLIGENCES)[number];

/** The share of turns on which a zombie minds the people in sight. */
export const ATTENTION: Record<Intelligence, number> = {
  shambling: 0,
  distracted: 0.5,
  direct: 1,
  cunning: 1,
};

/** A cunning zombie follows a way round walls of up to this many times its sight. */
export const DETOUR_SIGHTS = 3;

/** Turns for which an exhausted runner cannot move. */
export const REST_TURNS = 3;
