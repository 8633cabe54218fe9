/** The window. It shows what the packages below work out; no rule and no verdict lives here. */
package igroteka.ui;
